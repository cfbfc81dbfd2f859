source=[3,2,1]
target=[]
auxiliary=[]
